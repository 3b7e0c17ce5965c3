"""The local web page: a thin front over the pipeline and the schema."""
