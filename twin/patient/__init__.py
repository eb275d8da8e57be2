"""The patient engine: disease course, vital signs and findings. All of it is hidden truth."""
