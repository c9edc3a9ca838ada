use std::collections::HashMap;
use std::fmt;
use std::sync::LazyLock;

use crate::lexer::narrow;

/// What a column of a table, or a key of a JSON object, holds. Displays as its [`Role::name`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// The number or name that tells one game's rows from the next.
    Game,
    /// The number of a move or, where no other column gives it, its peg.
    Move,
    /// The first coordinate of a move.
    X,
    /// The second.
    Y,
    /// The level on which the ball lands.
    Z,
    /// One move in any notation.
    Peg,
    /// All the moves of a game.
    Moves,
    /// The side of a cube.
    N,
    /// The length of row that wins.
    M,
    /// The name or size of a board.
    Board,
    /// The places for pegs along x.
    Width,
    /// Those along y.
    Depth,
    /// The balls on a full peg.
    Height,
    /// The house rules, apart from the board.
    Rules,
    /// Who played Black.
    Black,
    /// Who played White.
    White,
    /// When the game was played.
    Date,
    /// The game's name.
    Title,
    /// A note on the game or the move.
    Note,
    /// Who made the move.
    Player,
    /// Who moved first.
    First,
    /// Who won, as the log has it.
    Result,
    /// On which move.
    WinningMove,
    /// How many moves there were.
    Count,
    /// How much a player enjoyed it, from 0 to 100.
    Fun,
    /// How long the game took.
    Seconds,
    /// A player's age.
    Age,
    /// Whether it was resigned, or agreed to be drawn.
    Ended,
}

impl Role {
    /// Every role.
    pub const ALL: &[Self] = &[
        Self::Game,
        Self::Move,
        Self::X,
        Self::Y,
        Self::Z,
        Self::Peg,
        Self::Moves,
        Self::N,
        Self::M,
        Self::Board,
        Self::Width,
        Self::Depth,
        Self::Height,
        Self::Rules,
        Self::Black,
        Self::White,
        Self::Date,
        Self::Title,
        Self::Note,
        Self::Player,
        Self::First,
        Self::Result,
        Self::WinningMove,
        Self::Count,
        Self::Fun,
        Self::Seconds,
        Self::Age,
        Self::Ended,
    ];

    /// The role that a column of this name usually has.
    pub fn named(name: &str) -> Option<Self> {
        Self::usual(&key(name)).map(|(role, _)| role)
    }

    /// The name that says it best.
    pub fn name(self) -> &'static str {
        self.names().next().unwrap_or_default()
    }

    pub(super) fn names(self) -> impl Iterator<Item = &'static str> {
        self.usual_names().split(' ')
    }

    /// From the clearest to the vaguest.
    const fn usual_names(self) -> &'static str {
        match self {
            Self::Game => {
                "game game_id game_no game_nr game_num game_number game_index no_game match \
                 match_id match_no episode"
            }
            Self::Move => {
                "move ply move_no move_nr move_num move_number move_index move_id ply_no \
                 ply_number turn turn_no turn_number step seq order"
            }
            Self::X => "x col column peg_x pos_x x_pos x_coord x_coordinate move_x",
            Self::Y => "y row rank peg_y pos_y y_pos y_coord y_coordinate move_y",
            Self::Z => "z layer peg_z pos_z z_pos z_coord z_coordinate move_z",
            Self::Peg => {
                "peg peg_index peg_no action cell square pos position coord coords coordinates xy"
            }
            Self::Moves => {
                "moves move_list move_sequence move_history pegs actions history sequence kifu"
            }
            Self::N => "n size board_size grid_size board_n side",
            Self::M => {
                "m in_a_row connect connect_n win_length win_len row_length line_length to_win \
                 n_in_a_row m_in_a_row in_row k"
            }
            Self::Board => "board shape",
            Self::Width => "width board_width",
            Self::Depth => "depth board_depth",
            Self::Height => "height board_height peg_height",
            Self::Rules => "rules rule house_rules house_rule variant",
            Self::Black => "black black_player player_black black_name player1 p1",
            Self::White => "white white_player player_white white_name player2 p2",
            Self::Date => "date date_played played_on played_at datetime timestamp day",
            Self::Title => "title game_title game_name",
            Self::Note => "note notes comment comments remark remarks",
            Self::Player => "player colour color mover who to_move",
            Self::First => "first first_player starter starts starting_player first_to_move",
            Self::Result => "result winner outcome verdict won_by logged_result logged_winner",
            Self::WinningMove => "winning_move",
            Self::Count => {
                "count plies move_count num_moves n_moves no_moves number_of_moves total_moves \
                 moves_recorded"
            }
            Self::Fun => {
                "fun fun_rating enjoyment black_fun white_fun fun_black fun_white fun1 fun2"
            }
            Self::Seconds => {
                "seconds secs game_seconds total_seconds duration_s duration_seconds time_s \
                 time_seconds"
            }
            Self::Age => "age ages black_age white_age age_black age_white age1 age2",
            Self::Ended => "ended ending ended_by termination end_reason",
        }
    }

    /// The role of a name's [key], and how vague the name is for it.
    pub(super) fn usual(key: &str) -> Option<(Self, usize)> {
        static USUAL: LazyLock<HashMap<String, (Role, usize)>> = LazyLock::new(|| {
            let names = |&role: &Role| {
                let names = role.names().enumerate();
                names.map(move |(vagueness, name)| (name.replace('_', ""), (role, vagueness)))
            };
            Role::ALL.iter().flat_map(names).collect()
        });
        USUAL.get(key).copied()
    }

    pub(super) fn is_of_board(self) -> bool {
        matches!(self, Self::N | Self::M | Self::Board | Self::Width | Self::Depth | Self::Height)
    }

    /// Those that stay tags, and are read by [`Record::occasion`](super::Record::occasion).
    pub(super) fn is_of_occasion(self) -> bool {
        matches!(self, Self::Fun | Self::Seconds | Self::Age | Self::Ended)
    }

    pub(super) fn is_of_move(self) -> bool {
        matches!(self, Self::Move | Self::X | Self::Y | Self::Z | Self::Peg | Self::Player)
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What is left of a name without its case, spaces and punctuation. `#` counts as `no`.
pub(super) fn key(name: &str) -> String {
    let mut key = String::with_capacity(name.len());
    for c in name.chars().map(narrow) {
        match c {
            '#' | '№' => key.push_str("no"),
            _ if c.is_alphanumeric() => key.extend(c.to_lowercase()),
            _ => {}
        }
    }
    key
}
