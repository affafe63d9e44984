# The list of enquiries, the erasure of a guest, and the results.
"Marked as “%s”.": "“%s” दर्ज किया गया।"
"Undo": "वापस लें"
