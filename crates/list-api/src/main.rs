//! Prints the public items in rustdoc's JSON files, one a line.

fn main() -> public_api::Result<()> {
    for path in std::env::args().skip(1) {
        let listing = public_api::Builder::from_rustdoc_json(path).omit_blanket_impls(true);
        print!("{}", listing.build()?);
    }
    Ok(())
}
