//! Telnet, as MUD clients speak it.

mod frames;
mod terminal;

use std::sync::Arc;
use std::time::Duration;

use libmudtelnet::telnet::op_command::{IAC, NOP};
use parking_lot::Mutex;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::tcp::{ReadHalf, WriteHalf};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc::{Sender, channel};
use tokio::time::{Instant, interval_at, sleep, timeout};

use super::allowance::Allowance;
use super::client::{Client, Message};
use super::gate::Pass;
use super::limits::{TELNET_BYTES, WRITE_TIME};
use super::session::{Said, attend};
use super::{HEARTBEAT, Hub};
use frames::{Frame, Frames};
use terminal::Terminal;

/// How many bytes a negotiation counts as.
const NEGOTIATION_COST: u32 = 1024;

pub async fn listen(hub: Arc<Hub>, listener: TcpListener) {
    loop {
        match hub.gate.accept(&listener).await {
            (stream, Some(pass)) => drop(tokio::spawn(connection(hub.clone(), stream, pass))),
            (stream, None) => {
                let refusal = hub.venue.texts().get("crowded", &[]) + "\r\n";
                super::gate::turn_away(stream, refusal.as_bytes());
            }
        }
    }
}

async fn connection(hub: Arc<Hub>, mut stream: TcpStream, pass: Pass) {
    let (client, terminal) = (Client::new(pass.address, false), Mutex::new(Terminal::new()));
    let ((mut reader, mut writer), (lines, input)) = (stream.split(), channel(1));
    let talk = async {
        tokio::join!(read(&mut reader, &client, &terminal, lines), attend(&hub, &client, input));
        std::future::pending().await
    };
    tokio::select! {
        biased;
        () = talk => {}
        _ = write(&mut writer, &client, &terminal) => {}
        () = client.falls_behind() => return,
    }
    // Closing with input unread would reset the connection, and could lose the last words.
    writer.shutdown().await.ok();
    let mut rest = reader.take(u64::from(TELNET_BYTES.burst));
    timeout(Duration::from_secs(1), tokio::io::copy(&mut rest, &mut tokio::io::sink())).await.ok();
}

async fn read(
    reader: &mut ReadHalf<'_>,
    client: &Client,
    terminal: &Mutex<Terminal>,
    lines: Sender<Said>,
) -> Option<()> {
    let (mut frames, mut allowance) = (Frames::default(), Allowance::new(TELNET_BYTES));
    let mut bytes = [0; 2048];
    loop {
        let count = reader.read(&mut bytes).await.ok().filter(|&count| count > 0)?;
        allowance.spend(count as u32);
        for frame in bytes[..count].iter().filter_map(|&byte| frames.push(byte)) {
            let said = match frame {
                Frame::Line(line) => {
                    String::from_utf8(line).map_or(Said::Faulty("not-utf8"), Said::Line)
                }
                Frame::LongLine => Said::Faulty("long-line"),
                Frame::Negotiation(negotiation) => {
                    terminal.lock().negotiate(negotiation);
                    allowance.spend(NEGOTIATION_COST);
                    continue;
                }
                Frame::Subnegotiation(data) => {
                    terminal.lock().learn(&data);
                    allowance.spend(NEGOTIATION_COST);
                    continue;
                }
            };
            terminal.lock().line_ended();
            lines.send(said).await.ok()?;
        }
        if !terminal.lock().out.is_empty() {
            // An empty message wakes the writer, which sends the replies.
            client.push(Message::Data(serde_json::Value::Null), 0);
            client.keeps_up().await;
        }
        if let Some(wait) = allowance.wait() {
            sleep(wait).await;
        }
    }
}

async fn write(
    writer: &mut WriteHalf<'_>,
    client: &Client,
    terminal: &Mutex<Terminal>,
) -> std::io::Result<()> {
    let (mut heartbeat, mut open) = (interval_at(Instant::now() + HEARTBEAT, HEARTBEAT), true);
    while open {
        tokio::select! {
            biased;
            messages = client.take() => open = terminal.lock().show(messages),
            _ = heartbeat.tick() => terminal.lock().out.extend([IAC, NOP]),
        }
        let bytes = std::mem::take(&mut terminal.lock().out);
        timeout(WRITE_TIME, writer.write_all(&bytes)).await??;
    }
    Ok(())
}
