//! Every bound that the server sets. `docs/limits.md` lists them.

use std::time::Duration;

use super::allowance::Rate;

/// Bytes in one line.
pub const LINE_BYTES: usize = 4096;
/// Commands in one line of a shared world, orders and repeats included.
pub const COMMANDS_PER_LINE: usize = 50;
/// For how many seconds' worth of lines a client may run ahead of the rate.
pub const BURST_SECONDS: u32 = 5;
/// The work that counts as one more line.
pub const WORK_PER_LINE: Duration = Duration::from_millis(2);
/// The bytes told to one other player that count as one more line.
pub const TOLD_PER_LINE: usize = 512;
/// Bytes from a telnet client, whether or not they make lines.
pub const TELNET_BYTES: Rate = Rate { each: Duration::from_nanos(250), burst: 16 << 20 };
/// Bytes in one telnet subnegotiation.
pub const SUBNEGOTIATION_BYTES: usize = 512;
/// Bytes in one WebSocket message, and in the head of an HTTP request.
pub const WEB_BYTES: usize = 64 * 1024;
/// Bytes of others' doings that may pile up behind a client that is not reading.
pub const QUEUE_BYTES: usize = 512 * 1024;
/// How long one write to a client may take.
pub const WRITE_TIME: Duration = Duration::from_secs(60);
/// How long the head of an HTTP request may take.
pub const REQUEST_TIME: Duration = Duration::from_secs(10);
/// How long a connection may stay without logging in or beginning.
pub const LOBBY_TIME: Duration = Duration::from_secs(600);
/// Connections from one address, other than loopback.
pub const CONNECTIONS_PER_ADDRESS: usize = 128;

/// Failed logins to one name from one address.
pub const FAILURES_PER_PAIR: Rate = Rate { each: Duration::from_secs(60), burst: 5 };
/// Failed logins to one name, and from one address other than loopback.
pub const FAILURES: Rate = Rate { each: Duration::from_secs(20), burst: 30 };
/// New accounts or study games from one address, other than loopback.
pub const NEWCOMERS: Rate = Rate { each: Duration::from_secs(60), burst: 60 };
/// Entries of one account into the world.
pub const ENTRIES: Rate = Rate { each: Duration::from_secs(2), burst: 30 };
/// Accounts, or visitors to a study.
pub const ACCOUNTS: usize = 100_000;
/// Characters in a name.
pub const NAME_LENGTH: std::ops::RangeInclusive<usize> = 1..=24;
/// Characters in a password that draws no warning.
pub const GOOD_PASSWORD: usize = 8;
/// How long a browser stays logged in.
pub const TOKEN_TIME: Duration = Duration::from_secs(30 * 24 * 3600);
/// Browsers that stay logged in to one account.
pub const TOKENS: usize = 8;
/// Different sets of language and own filters in use at once.
pub const FILTER_SETS: usize = 64;
/// Lines that the inspector can take back.
pub const INSPECTED_LINES: usize = 100;
/// How long a study waits for a visitor's next line.
pub const STUDY_PATIENCE: Duration = Duration::from_secs(30 * 60);
