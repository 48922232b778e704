//! The jobs by name, and which module runs each.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum JobKind {
    Play,
    Balanced,
    Solve,
    Threats,
    Hint,
    Risk,
    Judge,
    Check,
    Search,
    Analyse,
    Advise,
    Threat,
    Defences,
    Proof,
    Review,
}

impl JobKind {
    pub fn from_name(name: &str) -> Option<Self> {
        Some(match name {
            "play" => Self::Play,
            "balanced" => Self::Balanced,
            "solve" => Self::Solve,
            "threats" => Self::Threats,
            "hint" => Self::Hint,
            "risk" => Self::Risk,
            "judge" => Self::Judge,
            "check" => Self::Check,
            "search" => Self::Search,
            "analyse" => Self::Analyse,
            "advise" => Self::Advise,
            "threat" => Self::Threat,
            "defences" => Self::Defences,
            "proof" => Self::Proof,
            "review" => Self::Review,
            _ => return None,
        })
    }

    /// The `engine` module leaves these out, since the computer's first reply waits for it.
    #[inline(always)]
    pub const fn needs_full(self) -> bool {
        matches!(
            self,
            Self::Search
                | Self::Analyse
                | Self::Advise
                | Self::Threat
                | Self::Defences
                | Self::Proof
                | Self::Review
        )
    }

    /// Whether it uses the evaluation, and so gains from a network.
    pub const fn evaluates(self) -> bool {
        !matches!(self, Self::Solve | Self::Threat | Self::Defences | Self::Proof | Self::Threats)
    }
}
