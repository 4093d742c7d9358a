use wordglass::driver::Wanted;

use crate::table::{HALL, Table, pipeline};

/// Once the buffers have seen an episode, playing it again allocates nothing.
#[test]
fn the_steady_state_allocates_nothing() {
    for locale in HALL.languages() {
        let (Table { mut game, mut scratch, .. }, mut line) =
            (Table::at(&pipeline(&HALL, locale)), String::new());
        let mut episodes = || {
            for step in 0..1000_usize {
                if step % 50 == 0 {
                    game.reset(1);
                }
                let actions = game.observe(0, Wanted::ALL, &mut scratch).unwrap().actions;
                actions.get(step * 7919 % actions.len()).clone_into(&mut line);
                game.step(&line, &mut scratch).unwrap();
            }
        };
        (0..2).for_each(|_| episodes());
        assert_eq!(allocation_counter::measure(episodes).count_total, 0, "{locale}");
    }
}
