//! Generated cases are legal, have their family's trait, and never change.

use rotagrid::{atelier, ruins};

/// FNV-1a, which unlike the standard library's hashers is the same everywhere.
fn fingerprint(cases: impl Iterator<Item = impl ToString>) -> u32 {
    let bytes = cases.take(50).flat_map(|case| case.to_string().into_bytes());
    bytes.fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// Users rely on these. If one changes, undo the change and add a family instead.
#[test]
fn a_seed_gives_the_same_bytes_in_every_release() {
    let ruins = ruins::Family::ALL.iter();
    let ruins: Vec<_> =
        ruins.map(|&each| (each.name(), fingerprint(ruins::generate(each, 42)))).collect();
    let atelier = atelier::Family::ALL.iter();
    let atelier: Vec<_> =
        atelier.map(|&each| (each.name(), fingerprint(atelier::generate(each, 42)))).collect();
    assert_eq!(
        ruins,
        [
            ("uniform", 0xd803_1bc4),
            ("largest", 0x7b63_261b),
            ("ties", 0xf7ba_cbe0),
            ("chains", 0x27d6_9419),
            ("early-end", 0x179f_1810),
            ("exact-wall", 0xa736_0ebd),
            ("few-kinds", 0x65b4_a6c8),
            ("smallest", 0x1f82_a2aa)
        ]
    );
    assert_eq!(
        atelier,
        [
            ("uniform", 0xfaea_7541),
            ("largest", 0x44b2_6890),
            ("smallest", 0x1338_e937),
            ("saturated", 0x7716_cbdf),
            ("negative", 0x106c_b729),
            ("mostly-white", 0x474b_2dc0),
            ("stacked", 0xf45f_8de2),
            ("extreme", 0x577b_5809)
        ]
    );
}

#[test]
fn ruins_families_are_legal_and_have_their_trait() {
    use ruins::{DecidedBy, Family};
    for &family in Family::ALL {
        for case in ruins::generate(family, 5).take(300) {
            let trace = ruins::trace(&case);
            let mut kinds = case.board().rows().concat();
            kinds.sort_unstable();
            kinds.dedup();
            let has_trait = match family {
                Family::Largest => (case.turns(), case.wall().len()) == (10, 300),
                Family::Smallest => (case.turns(), case.wall().len()) == (1, 10),
                Family::Ties => trace.turns[0].decided_by() != DecidedBy::Value,
                Family::Chains => trace.turns.iter().any(|turn| turn.waves.len() >= 5),
                Family::EarlyEnd => trace.totals.len() < case.turns(),
                Family::ExactWall => trace.totals.iter().sum::<u32>() as usize == case.wall().len(),
                Family::FewKinds => kinds.len() <= 4,
                _ => true,
            };
            assert!(has_trait && ruins::validate(&case).is_empty(), "{family:?}\n{case}");
        }
    }
}

#[test]
fn atelier_families_are_legal_and_have_their_trait() {
    use atelier::{Element, Family};
    for &family in Family::ALL {
        for case in atelier::generate(family, 5).take(100) {
            let all = case.ingredients();
            let mut efficacies = all.iter().flat_map(|each| each.efficacy.concat());
            let whites = all
                .iter()
                .flat_map(|each| each.element.concat())
                .filter(|&each| each == Element::White);
            let [a, b, c] = atelier::trace(&case).steps.map(|step| step.placement.corner);
            let has_trait = match family {
                Family::Largest => all.len() == 10,
                Family::Smallest => all.len() == 3,
                Family::Saturated => efficacies.all(|each| each >= 0),
                Family::Negative => efficacies.all(|each| each <= 3),
                Family::Extreme => efficacies.all(|each| each % 9 == 0),
                Family::MostlyWhite => whites.count() > 8 * all.len(),
                Family::Stacked => a == b && b == c,
                _ => true,
            };
            assert!(has_trait && atelier::validate(&case).is_empty(), "{family:?}\n{case}");
        }
    }
}
