"""The lines and text of a net that is cut out and folded, such as a box or a die."""

from printkit.drawing.color import BLACK
from printkit.drawing.elements import Stroke

CUT, FOLD = Stroke(BLACK, 0.6), Stroke(BLACK, 0.4, dash=(3, 2))
LEAST_TEXT_SIZE = 6
