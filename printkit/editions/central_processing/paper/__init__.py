"""Central Processing on paper: values go in, and faces and parts of pages come out."""
