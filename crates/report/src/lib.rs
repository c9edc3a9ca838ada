//! SVG figures and HTML reports of Pegline's games.
