//! An engine in another process, spoken to in the Universal Hive Protocol.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use hive_notation::uhp::{read_move, write_game, write_move};
use hive_rules::{Game, Move};

use super::player::{Control, Player};

/// An engine that is this late with a reply has hung.
const PATIENCE: Duration = Duration::from_secs(10);
const PATIENCE_AT_DEPTH: Duration = Duration::from_secs(600);

pub struct Uhp {
    command: String,
    options: Vec<(String, String)>,
    request: String,
    patience: Duration,
    /// Gone after a failure, until the next game.
    process: Option<Process>,
}

impl Uhp {
    pub fn new(command: &str, options: Vec<(String, String)>, control: Control) -> Result<Uhp> {
        let request = match (control.time, control.depth) {
            // Every engine knows `time`, but some only in whole seconds.
            (Some(time), _) if time.subsec_nanos() == 0 => {
                let total = time.as_secs();
                format!(
                    "bestmove time {:02}:{:02}:{:02}",
                    total / 3600,
                    total / 60 % 60,
                    total % 60
                )
            }
            (Some(time), _) => format!("bestmove seconds {}", time.as_secs_f64()),
            (None, Some(depth)) => format!("bestmove depth {depth}"),
            (None, None) => bail!("a UHP engine needs --time or --depth"),
        };
        let patience = control.time.map_or(PATIENCE_AT_DEPTH, |time| time.saturating_add(PATIENCE));
        let process = Some(Process::start(command, &options)?);
        Ok(Uhp { command: command.to_owned(), options, request, patience, process })
    }

    fn ask(&mut self, request: &str, patience: Duration) -> Result<String> {
        let mut process = match self.process.take() {
            Some(process) => process,
            None => Process::start(&self.command, &self.options)?,
        };
        let reply = process.ask(request, patience)?;
        self.process = Some(process);
        Ok(reply)
    }
}

impl Player for Uhp {
    fn begin(&mut self, game: &Game, _seed: u64) -> Result<()> {
        self.ask(&format!("newgame {}", write_game(game)), PATIENCE).map(drop)
    }

    fn choose(&mut self, game: &Game) -> Result<Move> {
        let reply = self.ask(&self.request.clone(), self.patience)?;
        read_move(game.position(), &reply).with_context(|| format!("illegal move {reply}"))
    }

    fn observe(&mut self, game: &Game, played: Move) -> Result<bool> {
        let request = format!("play {}", write_move(game.position(), played));
        Ok(self.ask(&request, PATIENCE)?.split(';').nth(1) == Some("Draw"))
    }
}

struct Process {
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
}

impl Process {
    fn start(command: &str, options: &[(String, String)]) -> Result<Process> {
        let words = shlex::split(command).with_context(|| format!("{command}: a quote is open"))?;
        let (program, arguments) = words.split_first().context("the engine's command is empty")?;
        let mut child = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {command}"))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let (sender, lines) = sync_channel(64);
        std::thread::spawn(move || {
            BufReader::new(output).lines().map_while(Result::ok).try_for_each(|l| sender.send(l))
        });
        let mut process = Process { child, input, lines };
        process.reply(PATIENCE).with_context(|| format!("{command} does not speak UHP"))?;
        for (name, value) in options {
            process.ask(&format!("options set {name} {value}"), PATIENCE)?;
        }
        Ok(process)
    }

    fn ask(&mut self, request: &str, patience: Duration) -> Result<String> {
        let sent = self.input.write_all(format!("{request}\n").as_bytes());
        sent.context("the engine has ended")
            .and_then(|()| self.reply(patience))
            .context(request.to_owned())
    }

    /// The last line before `ok`.
    fn reply(&mut self, patience: Duration) -> Result<String> {
        let start = Instant::now();
        let mut last = String::new();
        loop {
            let left = patience.checked_sub(start.elapsed()).context("no reply in time")?;
            match self.lines.recv_timeout(left) {
                Ok(line) if line.trim() == "ok" => return Ok(last),
                Ok(line) => last = line.trim().to_owned(),
                Err(RecvTimeoutError::Timeout) => bail!("no reply in time"),
                Err(RecvTimeoutError::Disconnected) => bail!("the engine has ended"),
            }
            ensure!(!last.starts_with("err") && !last.starts_with("invalidmove"), "{last}");
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Both fail only if it has already ended.
        drop(self.child.kill());
        drop(self.child.wait());
    }
}
