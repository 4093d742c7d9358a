//! A page's WebSocket. It sends one JSON value for each thing said, and gets lists of messages.

use std::sync::Arc;

use axum::extract::ws::{Message as Frame, WebSocket};
use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::sync::mpsc::{Sender, channel};
use tokio::time::{Instant, interval_at, sleep, timeout};

use crate::server::allowance::Allowance;
use crate::server::client::{Client, Message};
use crate::server::gate::Address;
use crate::server::limits::WRITE_TIME;
use crate::server::session::{Said, attend};
use crate::server::{HEARTBEAT, Hub};

pub async fn connection(hub: Arc<Hub>, socket: WebSocket, address: Address) {
    let client = Client::new(address, true);
    let ((writer, reader), (said, input)) = (socket.split(), channel(1));
    let talk = async {
        tokio::join!(read(&hub, reader, said), attend(&hub, &client, input));
        std::future::pending().await
    };
    tokio::select! {
        biased;
        () = talk => {}
        _ = write(writer, &client) => {}
        () = client.falls_behind() => {}
    }
}

async fn read(hub: &Hub, mut reader: SplitStream<WebSocket>, lines: Sender<Said>) -> Option<()> {
    let mut pings = Allowance::new(hub.rate);
    loop {
        let said = match reader.next().await? {
            Ok(Frame::Text(text)) => {
                serde_json::from_str(&text).unwrap_or(Said::Faulty("bad-message"))
            }
            Ok(Frame::Binary(_)) => Said::Faulty("bad-message"),
            Ok(Frame::Ping(_) | Frame::Pong(_)) => {
                pings.spend(1);
                sleep(pings.wait().unwrap_or_default()).await;
                continue;
            }
            Ok(Frame::Close(_)) => return None,
            // Nothing more can be read after a message that is too long or is not UTF-8.
            Err(_) => return lines.send(Said::Faulty("bad-message")).await.ok(),
        };
        lines.send(said).await.ok()?;
    }
}

async fn write(mut writer: SplitSink<WebSocket, Frame>, client: &Client) -> Option<()> {
    let (mut heartbeat, mut open) = (interval_at(Instant::now() + HEARTBEAT, HEARTBEAT), true);
    while open {
        // A script cannot see a ping, and needs a sign of life too. That is the empty list.
        let messages = tokio::select! {
            biased;
            messages = client.take() => messages,
            _ = heartbeat.tick() => Vec::new(),
        };
        open = !messages.iter().any(|message| matches!(message, Message::Close(_)));
        let list: Value = messages.into_iter().filter_map(to_json).collect();
        timeout(WRITE_TIME, writer.send(Frame::text(list.to_string()))).await.ok()?.ok()?;
    }
    timeout(WRITE_TIME, writer.close()).await.ok()?.ok()
}

fn to_json(message: Message) -> Option<Value> {
    match message {
        Message::Text(styled) => Some(styled.to_json()),
        Message::Prompt(prompt) => Some(json!({ "prompt": prompt })),
        Message::Data(data) => Some(data),
        Message::Colour(_) => None,
        Message::Close(parting) => Some(json!({ "close": parting })),
    }
}
