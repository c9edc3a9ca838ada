//! Reads and writes Pegline's game records.
