//! Files that may hold a game, but not as text.

use std::fmt;

/// A kind of file that is refused by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Document {
    #[cfg_attr(feature = "js", serde(rename = "RTF"))]
    Rtf,
    Word,
    Excel,
    OpenDocument,
    #[cfg_attr(feature = "js", serde(rename = "PDF"))]
    Pdf,
    #[cfg_attr(feature = "js", serde(rename = "HWP"))]
    Hwp,
}

/// Whether bytes are a zip archive to unpack. Office files are zipped too, and are not:
/// [`decode`](crate::decode) refuses them by name.
pub fn is_zip_archive(bytes: &[u8]) -> bool {
    (bytes.starts_with(ZIP) || bytes.starts_with(b"PK\x05\x06")) && Document::of(bytes).is_none()
}

const ZIP: &[u8] = b"PK\x03\x04";
/// The container of Office before 2007.
const COMPOUND: &[u8] = b"\xD0\xCF\x11\xE0";
/// Where the name of a zip archive's first file begins.
const FIRST_NAME: usize = 30;
/// An Office file's index is within this many bytes of its end.
const INDEX: usize = 8192;

impl Document {
    pub(crate) fn of(bytes: &[u8]) -> Option<Document> {
        let holds =
            |bytes: &[u8], name: &[u8]| bytes.windows(name.len()).any(|found| found == name);
        if bytes.starts_with(ZIP) {
            let (first, index) =
                (bytes.get(FIRST_NAME..)?, &bytes[bytes.len().saturating_sub(INDEX)..]);
            return match () {
                () if first.starts_with(b"mimetypeapplication/vnd.oasis") => {
                    Some(Document::OpenDocument)
                }
                () if first.starts_with(b"mimetypeapplication/hwp") => Some(Document::Hwp),
                () if holds(index, b"word/document.xml") => Some(Document::Word),
                () => holds(index, b"xl/workbook.xml").then_some(Document::Excel),
            };
        }
        if bytes.starts_with(COMPOUND) {
            return Some(match () {
                () if holds(bytes, b"HWP Document File") => Document::Hwp,
                () if holds(bytes, b"W\0o\0r\0k\0b\0o\0o\0k\0") => Document::Excel,
                () => Document::Word,
            });
        }
        let starts = [(&b"{\\rtf"[..], Document::Rtf), (b"%PDF-", Document::Pdf)];
        starts.into_iter().find(|(start, _)| bytes.starts_with(start)).map(|(_, kind)| kind)
    }
}

impl fmt::Display for Document {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Document::Rtf => "RTF",
            Document::Word => "Word",
            Document::Excel => "Excel",
            Document::OpenDocument => "OpenDocument",
            Document::Pdf => "PDF",
            Document::Hwp => "HWP",
        })
    }
}
