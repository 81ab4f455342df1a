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

/// The container of Office before 2007.
const COMPOUND: &[u8] = b"\xD0\xCF\x11\xE0";

impl Document {
    /// The kind of document that a zip archive is, if it holds a file of this name.
    pub(crate) fn holding(name: &str) -> Option<Document> {
        match name {
            "word/document.xml" => Some(Document::Word),
            "xl/workbook.xml" => Some(Document::Excel),
            "content.xml" => Some(Document::OpenDocument),
            "Contents/content.hpf" => Some(Document::Hwp),
            _ => None,
        }
    }

    pub(crate) fn of(bytes: &[u8]) -> Option<Document> {
        let holds =
            |bytes: &[u8], name: &[u8]| bytes.windows(name.len()).any(|found| found == name);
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
