"""Big, Small, Same on paper: values go in, and faces and parts of pages come out."""
