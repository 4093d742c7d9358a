//! Passwords, tokens and digests.

use std::sync::Arc;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use sha2::{Digest, Sha256};
use tokio::sync::Semaphore;
use unicode_normalization::UnicodeNormalization;

/// Argon2id with the library's defaults, which are OWASP's: 19 MiB and two passes.
pub fn hash(password: &str) -> String {
    let hash = Argon2::default().hash_password(normal(password).as_bytes());
    hash.expect("the system gives randomness, and a line is short enough").to_string()
}

pub fn verify(password: &str, hash: &str) -> bool {
    let verify = |hash| Argon2::default().verify_password(normal(password).as_bytes(), &hash);
    PasswordHash::new(hash).is_ok_and(|hash| verify(hash).is_ok())
}

/// Keyboards differ in how they send an accent.
fn normal(password: &str) -> String {
    password.trim().nfkc().collect()
}

/// Runs one hash at a time beside the game, so that a crowd at the door costs one core and 19 MiB.
pub struct Hasher(Arc<Semaphore>);

impl Hasher {
    pub fn new() -> Self {
        Self(Semaphore::new(1).into())
    }

    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> T {
        // The work keeps the permit, since it goes on even if its client does not.
        let permit = self.0.clone().acquire_owned().await;
        let done = tokio::task::spawn_blocking(move || (work(), permit).0).await;
        done.expect("hashing does not panic")
    }
}

/// This many random bytes, in hexadecimal.
pub fn random(bytes: usize) -> String {
    let mut bytes = vec![0; bytes];
    getrandom::fill(&mut bytes).expect("the system gives randomness");
    hexadecimal(&bytes)
}

pub fn random_number() -> u64 {
    getrandom::u64().expect("the system gives randomness")
}

/// SHA-256, in hexadecimal.
pub fn digest(bytes: &[u8]) -> String {
    hexadecimal(&Sha256::digest(bytes))
}

fn hexadecimal(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}
