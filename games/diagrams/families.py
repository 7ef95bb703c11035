from games.diagrams import gala, murus

DRAWINGS = {"gala": gala.DRAWING, "murus": murus.DRAWING}
