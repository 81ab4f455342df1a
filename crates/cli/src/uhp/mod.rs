//! `hive uhp`: the line protocol.

mod hosted;
mod interrupt;
mod options;
mod player;
mod quote;
mod server;
mod twins;

use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;

use server::Server;

/// Room for a game of about a million plies.
const LONGEST_LINE: usize = 16 << 20;

pub fn run() -> anyhow::Result<ExitCode> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    interrupt::listen();
    let mut server = Server::default();
    let mut reply = server.answer("info");
    loop {
        let separator = if reply.is_empty() { "" } else { "\n" };
        writeln!(output, "{reply}{separator}ok")?;
        output.flush()?;
        reply = match next_command(&mut input)? {
            Line::End => return Ok(ExitCode::SUCCESS),
            Line::TooLong => format!("err a command may be at most {LONGEST_LINE} bytes long"),
            Line::Command(command) => server.answer(&command),
        };
    }
}

enum Line {
    Command(String),
    TooLong,
    End,
}

/// The next line that is not blank.
fn next_command(input: &mut impl BufRead) -> io::Result<Line> {
    loop {
        let mut bytes = Vec::new();
        input.take(LONGEST_LINE as u64).read_until(b'\n', &mut bytes)?;
        if bytes.len() == LONGEST_LINE && !bytes.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            return Ok(Line::TooLong);
        }
        let line = String::from_utf8_lossy(&bytes);
        let command = line.trim_start_matches('\u{feff}').trim();
        if bytes.is_empty() || command.eq_ignore_ascii_case("exit") {
            return Ok(Line::End);
        }
        if !command.is_empty() {
            return Ok(Line::Command(command.into()));
        }
    }
}
