"""Describes the C API from its headers, and writes the raw layers of the bindings from that."""
