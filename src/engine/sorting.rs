//! Sorting for short lists. Each use of the standard sort adds kilobytes to the module.

/// A stable insertion sort.
pub fn sort_by_key<T>(items: &mut [T], key: impl Fn(&T) -> i32) {
    for next in 1..items.len() {
        let mut place = next;
        while place > 0 && key(&items[place - 1]) > key(&items[place]) {
            items.swap(place - 1, place);
            place -= 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        let mut random = fastrand::Rng::with_seed(1);
        for length in 0..40 {
            let mut ours: Vec<_> = (0..length).map(|tag| (random.i32(-3..3), tag)).collect();
            let mut standard = ours.clone();
            sort_by_key(&mut ours, |item| item.0);
            standard.sort_by_key(|item| item.0);
            assert_eq!(ours, standard);
        }
    }
}
