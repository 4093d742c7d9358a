//! Things that may fill roles, held so that a screen can sift 64 at a time.
//!
//! A local test reads only a thing, the actor and what those are inside. Its answer is kept from
//! one action list to the next for as long as none of those changes.

use std::hash::Hasher;

use crate::ids::ThingId;
use crate::perception::Scene;
use crate::rules::{Frame, Tests, bits};

#[derive(Default)]
pub(super) struct Pool {
    pub things: Vec<ThingId>,
    blocks: Vec<Block>,
}

/// Each mask has a bit for each of 64 things.
struct Block {
    present: u64,
    /// For each thing, a digest of all that a local test can read.
    digests: [u64; 64],
    /// For each flag, the things that have it.
    flags: [u64; 64],
    /// For each shared test, the things that it has been asked about, and those that it rules out.
    asked: [u64; 64],
    failed: [u64; 64],
}

/// A digest of a thing and of all that it is inside.
#[inline]
pub(super) fn digest(scene: &Scene<'_>, thing: ThingId, seed: u64) -> u64 {
    let (mut hasher, mut at) = (rustc_hash::FxHasher::with_seed(seed as usize), thing);
    while at.exists() {
        let own = scene.state.thing(at);
        // The rotation keeps one changed bit from being cancelled by another.
        hasher = rustc_hash::FxHasher::with_seed(hasher.finish() as usize);
        hasher.write_u64(own.flags);
        hasher.write_u64(u64::from(at.0) << 32 | u64::from(own.kind.0));
        at = own.parent;
    }
    hasher.finish()
}

impl Pool {
    /// Brings the masks up to date with [`Self::things`]. `viewpoint` is the actor's [`digest`].
    pub fn refresh(&mut self, scene: &Scene<'_>, viewpoint: u64) {
        let empty = || Block {
            present: 0,
            digests: [0; 64],
            flags: [0; 64],
            asked: [0; 64],
            failed: [0; 64],
        };
        self.blocks.resize_with(self.things.len().div_ceil(64), empty);
        let shared = &scene.world.shared_tests;
        for (block, things) in self.blocks.iter_mut().zip(self.things.chunks(64)) {
            let mut changed = 0;
            for (index, (old, &thing)) in block.digests.iter_mut().zip(things).enumerate() {
                let new = digest(scene, thing, viewpoint) | 1;
                changed |= u64::from(std::mem::replace(old, new) != new) << index;
            }
            block.present = u64::MAX >> (64 - things.len());
            if changed != 0 {
                block.flags.iter_mut().chain(&mut block.asked).for_each(|mask| *mask &= !changed);
                for index in bits(changed) {
                    bits(scene.state.thing(things[index]).flags)
                        .for_each(|flag| block.flags[flag] |= 1 << index);
                }
            }
            bits(!shared.local)
                .take_while(|&test| test < shared.list.len())
                .for_each(|test| block.asked[test] = 0);
        }
    }

    /// Visits each thing that passes. It disturbs the frame's first role.
    #[inline]
    pub fn sift(
        &mut self,
        tests: &Tests,
        scene: &Scene<'_>,
        frame: &mut Frame,
        mut visit: impl FnMut(ThingId),
    ) {
        for (number, block) in self.blocks.iter_mut().enumerate() {
            let mut ruled_out_by = |test: &crate::rules::Expr, among: u64| {
                let fails = |&index: &usize| {
                    *frame.role(0) = self.things[64 * number + index].value();
                    test.holds(scene, frame)
                };
                bits(among).filter(fails).fold(0, |mask, index| mask | 1 << index)
            };
            let mut left =
                bits(tests.required).fold(block.present, |left, flag| left & block.flags[flag]);
            left = bits(tests.forbidden).fold(left, |left, flag| left & !block.flags[flag]);
            left = bits(tests.shared)
                .fold(left, |left, test| left & !(block.failed[test] & block.asked[test]));
            for test in bits(tests.shared) {
                let unasked = left & !block.asked[test];
                if unasked != 0 {
                    let failed = ruled_out_by(&scene.world.shared_tests.list[test], unasked);
                    block.failed[test] = block.failed[test] & !unasked | failed;
                    block.asked[test] |= unasked;
                    left &= !failed;
                }
            }
            left = tests.own.iter().fold(left, |left, test| left & !ruled_out_by(test, left));
            bits(left).for_each(|index| visit(self.things[64 * number + index]));
        }
    }
}
