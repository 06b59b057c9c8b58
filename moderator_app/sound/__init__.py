"""Voice lines, music and bells as samples. It needs no Qt, and loads numpy only when a file is first decoded."""
