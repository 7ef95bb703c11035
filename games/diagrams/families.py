"""The drawing of each family of games."""

from games.diagrams import gala, murus

DRAWINGS = {"gala": gala.DRAWING, "murus": murus.DRAWING}
