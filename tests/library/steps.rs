//! A solution's steps, one by one.

use cardsweep::arithmetic::{Deck, HandSize, Rules, Solver, Step, Target};
use num_rational::Ratio;

#[test]
fn steps_print_in_ascii_and_as_in_a_school_book() {
    let solutions = Solver::new(Rules::CLASSIC).solutions(&"3 3 8 8".parse().unwrap(), Target::CLASSIC);
    let steps = solutions[0].step_list();
    let ascii: Vec<String> = steps.iter().map(Step::to_string).collect();
    let typeset: Vec<String> = steps.iter().map(Step::typeset).collect();
    assert_eq!(ascii, ["8 / 3 = 8/3", "3 - (8/3) = 1/3", "8 / (1/3) = 24"]);
    assert_eq!(typeset, ["8 ÷ 3 = 8/3", "3 – (8/3) = 1/3", "8 ÷ (1/3) = 24"]);
    assert_eq!(solutions[0].typeset(), "8 ÷ (3 – 8 ÷ 3)");
}

#[test]
fn each_step_is_true_and_the_last_makes_the_target() {
    let solver = Solver::new(Rules::CLASSIC);
    let deck: Deck = "1..6".parse().unwrap();
    let mut checked = 0;
    for expression in
        deck.hands(HandSize::CLASSIC).flat_map(|hand| solver.expressions(&hand, Target::CLASSIC))
    {
        let steps = expression.step_list();
        for step in &steps {
            let result = match step.operator() {
                '+' => step.left() + step.right(),
                '-' => step.left() - step.right(),
                '*' => step.left() * step.right(),
                '/' => step.left() / step.right(),
                other => panic!("{other} is no operator"),
            };
            assert_eq!(step.result(), result, "{expression}");
        }
        assert_eq!(steps.len(), 3, "{expression}");
        assert_eq!(steps[2].result(), Ratio::from(24), "{expression}");
        checked += 1;
    }
    assert!(checked > 0);
}
