//! Self-play statistics for choosing a 3D m-in-a-row board.
