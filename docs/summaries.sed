s|/\*\* @return T|/** Returns t|
s|/\*\* @return A|/** Returns a|
s|/\*\* @return O|/** Returns o|
s|/\*\* @return H|/** Returns h|
s|/\*\* @return W|/** Returns w|
s|/\*\* @return |/** Returns |
