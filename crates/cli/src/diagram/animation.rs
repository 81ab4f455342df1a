//! Diagrams of one size, as the frames of a GIF. Each frame stores only the pixels that change.

use std::collections::{HashMap, HashSet};

use anyhow::{Context, ensure};
use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use hive_diagram::Diagram;
use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::{Options, Tree, fontdb};

pub const WIDTH: u32 = 600;

const MOST_PIXELS: u64 = 32_000_000;
const WHITE: [u8; 4] = [255; 4];
/// The two places in the palette after the learnt colours.
const BACKGROUND: u8 = 254;
const UNCHANGED: u8 = 255;
/// The last position stays this many times as long as the others.
const LAST_HOLD: u16 = 3;

pub fn gif(frames: &[Diagram], delay_ms: u16) -> anyhow::Result<Vec<u8>> {
    let options = options_for(frames);
    let mut sample = Vec::new();
    let (mut width, mut height) = (0, 0);
    for diagram in with_every_color(frames) {
        let picture = paint(diagram, &options)?;
        (width, height) = (picture.width().try_into()?, picture.height().try_into()?);
        sample.extend(pixels(&picture).iter().filter(|pixel| **pixel != WHITE).flatten());
    }
    sample.extend(WHITE);
    let colors = NeuQuant::new(5, BACKGROUND.into(), &sample);
    let palette = [colors.color_map_rgb(), vec![255; 6]].concat();
    let mut indexes = HashMap::from([(WHITE, BACKGROUND)]);

    let mut encoder = Encoder::new(Vec::new(), width, height, &palette)?;
    encoder.set_repeat(Repeat::Infinite)?;
    let mut shown = vec![[0; 4]; usize::from(width) * usize::from(height)];
    for (number, diagram) in (1..).zip(frames) {
        let picture = paint(diagram, &options)?;
        let changes = shown.iter_mut().zip(pixels(&picture)).map(|(old, &new)| {
            if std::mem::replace(old, new) == new {
                return UNCHANGED;
            }
            *indexes.entry(new).or_insert_with(|| colors.index_of(&new) as u8)
        });
        encoder.write_frame(&Frame {
            width,
            height,
            delay: delay_ms / 10 * if number == frames.len() { LAST_HOLD } else { 1 },
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: changes.collect(),
            ..Frame::default()
        })?;
    }
    Ok(encoder.into_inner()?)
}

/// The last frame, and each that has a colour which the later ones lack, such as a sign's.
fn with_every_color(frames: &[Diagram]) -> impl Iterator<Item = &Diagram> {
    let mut seen = HashSet::new();
    frames.iter().rev().filter(move |frame| {
        let (svg, before) = (frame.to_string(), seen.len());
        let values = svg.split("=\"#").skip(1).filter_map(|rest| rest.split('"').next());
        seen.extend(values.map(String::from));
        before == 0 || seen.len() > before
    })
}

fn pixels(picture: &Pixmap) -> &[[u8; 4]] {
    picture.data().as_chunks().0
}

/// Loads the system's fonts if there is any text.
fn options_for(frames: &[Diagram]) -> Options<'static> {
    let mut options = Options::default();
    if !frames.iter().any(|frame| frame.to_string().contains("<text")) {
        return options;
    }
    let fonts = options.fontdb_mut();
    fonts.load_system_fonts();
    let families =
        || fonts.faces().flat_map(|face: &fontdb::FaceInfo| &face.families).map(|(name, _)| name);
    let usual = ["Arial", "Helvetica", "Roboto", "Noto Sans", "DejaVu Sans", "Liberation Sans"];
    let found = usual.iter().find_map(|usual| families().find(|name| name == usual));
    match found.or_else(|| families().next()).cloned() {
        Some(family) => fonts.set_sans_serif_family(family),
        None => eprintln!("hive: note: no font is installed, so the animation has no text"),
    }
    options
}

fn paint(diagram: &Diagram, options: &Options) -> anyhow::Result<Pixmap> {
    let tree = Tree::from_str(&diagram.to_string(), options)?;
    let (width, height) = tree.size().to_int_size().dimensions();
    ensure!(
        u64::from(width) * u64::from(height) <= MOST_PIXELS && height <= u16::MAX.into(),
        "a GIF of {width} by {height} pixels is too large: give a smaller --width"
    );
    let mut picture = Pixmap::new(width, height).context("the picture is empty")?;
    picture.fill(Color::WHITE);
    resvg::render(&tree, Transform::identity(), &mut picture.as_mut());
    Ok(picture)
}
