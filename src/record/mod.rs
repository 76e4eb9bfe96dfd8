//! Game records: the tree, and the formats that it is read from and written to.
