//! Sorts with the same moves as `std::sort` in GCC's libstdc++.
//!
//! LLVM 16 and 17 let the order of ties after that sort decide table entries, so any other
//! correct sort gives other bytes.

/// Ranges this short are left to the final insertion sort.
const SHORT: usize = 16;

pub(super) fn sort_by_key<T: Copy, K: Ord>(items: &mut [T], key: impl Fn(T) -> K) {
    if let Some(levels) = items.len().checked_ilog2() {
        split(items, 2 * levels, &key);
    }
    // The final insertion sort is stable.
    items.sort_by_key(|&item| key(item));
}

fn split<T: Copy, K: Ord>(items: &mut [T], depth_left: u32, key: &impl Fn(T) -> K) {
    if items.len() <= SHORT {
        return;
    }
    if depth_left == 0 {
        return heap_sort(items, key);
    }
    let cut = partition(items, key);
    let (low, high) = items.split_at_mut(cut);
    split(low, depth_left - 1, key);
    split(high, depth_left - 1, key);
}

/// Hoare's partition around the median of the second, middle and last item, moved to the front.
fn partition<T: Copy, K: Ord>(items: &mut [T], key: &impl Fn(T) -> K) -> usize {
    let (second, middle, last) = (1, items.len() / 2, items.len() - 1);
    let less = |a: usize, b: usize| key(items[a]) < key(items[b]);
    let median = match (less(second, middle), less(middle, last), less(second, last)) {
        (true, true, _) | (false, false, false) => middle,
        (true, false, true) | (false, true, false) => last,
        (true, false, false) | (false, _, true) => second,
    };
    items.swap(0, median);
    let pivot = key(items[0]);
    let (mut low, mut high) = (0, items.len());
    loop {
        low += 1 + items[low + 1..].iter().take_while(|&&item| key(item) < pivot).count();
        high -= 1 + items[..high].iter().rev().take_while(|&&item| pivot < key(item)).count();
        if low >= high {
            return low;
        }
        items.swap(low, high);
    }
}

fn heap_sort<T: Copy, K: Ord>(items: &mut [T], key: &impl Fn(T) -> K) {
    (0..items.len() / 2).rev().for_each(|root| sift(items, root, key));
    for end in (1..items.len()).rev() {
        items.swap(0, end);
        sift(&mut items[..end], 0, key);
    }
}

/// Sinks the item at `root` to the bottom along the larger children, then lets it rise again.
fn sift<T: Copy, K: Ord>(heap: &mut [T], root: usize, key: &impl Fn(T) -> K) {
    let mut at = root;
    while 2 * at + 1 < heap.len() {
        let (left, right) = (2 * at + 1, 2 * at + 2);
        let child =
            if right == heap.len() || key(heap[right]) < key(heap[left]) { left } else { right };
        heap.swap(at, child);
        at = child;
    }
    while at > root && key(heap[(at - 1) / 2]) < key(heap[at]) {
        heap.swap(at, (at - 1) / 2);
        at = (at - 1) / 2;
    }
}
