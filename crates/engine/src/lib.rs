//! Search, proof, players and review for 3D m-in-a-row.
