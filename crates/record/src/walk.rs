//! The order in which PGN and links list a tree.

use crate::{NodeId, Record};

/// One item of a written tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Step {
    Move(NodeId),
    /// A variation begins. It replaces the last move of the line around it.
    Open,
    /// The variation ends, and the line around it goes on.
    Close,
}

impl Record {
    /// Every move in reading order: each is followed by its alternatives, then by its continuation.
    pub fn walk(&self) -> Vec<Step> {
        enum Task {
            Emit(Step),
            After(NodeId),
        }
        let (mut steps, mut tasks) = (Vec::new(), vec![Task::After(NodeId::ROOT)]);
        while let Some(task) = tasks.pop() {
            match task {
                Task::Emit(step) => steps.push(step),
                Task::After(node) => {
                    let Some((&main, others)) = self.children(node).split_first() else { continue };
                    steps.push(Step::Move(main));
                    tasks.push(Task::After(main));
                    for &other in others.iter().rev() {
                        tasks.push(Task::Emit(Step::Close));
                        tasks.push(Task::After(other));
                        tasks.push(Task::Emit(Step::Move(other)));
                        tasks.push(Task::Emit(Step::Open));
                    }
                }
            }
        }
        steps
    }
}
