//! Passwords, tokens and digests.

use std::sync::Arc;

use argon2::password_hash::phc::{Output, PasswordHash, Salt};
use argon2::{Algorithm, Argon2, Block, Params, Version};
use sha2::{Digest, Sha256};
use tokio::sync::Mutex;
use unicode_normalization::UnicodeNormalization;

/// The memory that Argon2id works in. It is kept, since an allocator that is asked for this much
/// at every login ends up holding hundreds of megabytes.
#[derive(Default)]
pub struct Passwords(Vec<Block>);

impl Passwords {
    /// A PHC string. The library's default cost is OWASP's: 19 MiB and two passes.
    pub fn hash(&mut self, password: &str) -> String {
        let mut hash = PasswordHash {
            algorithm: Algorithm::Argon2id.ident(),
            version: Some(Version::V0x13.into()),
            params: Params::DEFAULT.try_into().expect("the defaults can be written"),
            salt: Some(Salt::generate()),
            hash: None,
        };
        hash.hash = Some(self.output(password, &hash).expect("the defaults are valid"));
        hash.to_string()
    }

    /// Outputs are compared in constant time.
    pub fn verify(&mut self, password: &str, hash: &str) -> bool {
        PasswordHash::new(hash)
            .is_ok_and(|it| it.hash.is_some() && self.output(password, &it) == it.hash)
    }

    fn output(&mut self, password: &str, like: &PasswordHash) -> Option<Output> {
        // Keyboards differ in how they send an accent.
        let password: String = password.trim().nfkc().collect();
        let (params, mut output) = (Params::try_from(like).ok()?, [0; Params::DEFAULT_OUTPUT_LEN]);
        self.0.resize(params.block_count(), Block::default());
        Argon2::new(Algorithm::Argon2id, Version::V0x13, params)
            .hash_password_into_with_memory(
                password.as_bytes(),
                &like.salt?,
                &mut output,
                &mut self.0,
            )
            .ok()?;
        Output::new(&output).ok()
    }
}

/// Runs one hash at a time beside the game, so that a crowd at the door costs one core.
#[derive(Default)]
pub struct Hasher(Arc<Mutex<Passwords>>);

impl Hasher {
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Passwords) -> T + Send + 'static,
    ) -> T {
        let mut passwords = self.0.clone().lock_owned().await;
        let done = tokio::task::spawn_blocking(move || work(&mut passwords)).await;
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
