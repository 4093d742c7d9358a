//! Ordering by "this before that", for rules and for filters.

use petgraph::Direction;
use petgraph::graphmap::DiGraphMap;
use petgraph::visit::{DfsPostOrder, Reversed};

/// The numbers below `count`, in their own order but for this: the first of each pair in `before`
/// is pulled ahead of the second. If that is impossible, gives the members of a cycle.
pub(crate) fn stable_order(
    count: usize,
    before: &[(usize, usize)],
) -> Result<Vec<usize>, Vec<usize>> {
    let mut graph = DiGraphMap::<usize, ()>::new();
    for node in 0..count {
        graph.add_node(node);
    }
    // The walk takes the latest neighbour first, so they are added from the last to the first.
    let mut pairs = before.to_vec();
    pairs.sort_unstable_by(|a, b| b.cmp(a));
    graph.extend(pairs);
    let circular = |ring: &Vec<usize>| {
        ring.len() > 1
            || graph.neighbors_directed(ring[0], Direction::Outgoing).any(|next| next == ring[0])
    };
    if let Some(ring) = petgraph::algo::kosaraju_scc(&graph).into_iter().find(circular) {
        return Err(ring);
    }
    let (mut order, mut walk) = (Vec::with_capacity(count), DfsPostOrder::empty(Reversed(&graph)));
    for node in 0..count {
        if !walk.finished.contains(&node) {
            walk.move_to(node);
            order.extend(std::iter::from_fn(|| walk.next(Reversed(&graph))));
        }
    }
    Ok(order)
}

#[cfg(test)]
mod tests {
    use super::stable_order;

    #[test]
    fn pulls_only_what_must_come_first() {
        assert_eq!(stable_order(5, &[(4, 1), (3, 1)]), Ok(vec![0, 3, 4, 1, 2]));
    }

    #[test]
    fn names_a_cycle() {
        let mut ring = stable_order(3, &[(0, 2), (2, 0)]).unwrap_err();
        ring.sort_unstable();
        assert_eq!(ring, [0, 2]);
    }
}
