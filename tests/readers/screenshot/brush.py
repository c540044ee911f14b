"""Drawing in units of cells, with Pillow: it shares nothing with what the nets were trained on."""

from PIL import ImageDraw, ImageFont

WHITE, BLACK = (255, 255, 255), (0, 0, 0)


class Brush:
    """Draws on `image`. Points are (row, column), and a cell's centre is at whole numbers."""

    def __init__(self, image, left, top, pitch):
        self.image, self.draw = image, ImageDraw.Draw(image)
        self.left, self.top, self.pitch = left, top, pitch

    def point(self, at):
        return self.left + (at[1] + 0.5) * self.pitch, self.top + (at[0] + 0.5) * self.pitch

    def pixels(self, length):
        return max(1, round(length * self.pitch))

    def box(self, at, size, fill, rounding=0.0, *, height=None, outline=None, stroke=0.04):
        """A rectangle; a `rounding` of 0.5 makes it a disc or a pill."""
        x, y = self.point(at)
        dx, dy = size * self.pitch / 2, (height or size) * self.pitch / 2
        corners = [round(x - dx), round(y - dy), round(x + dx), round(y + dy)]
        corners[2:] = max(corners[0], corners[2] - 1), max(corners[1], corners[3] - 1)
        if rounding >= 0.5 and height is None:
            self.draw.ellipse(corners, fill, outline, self.pixels(stroke))
        else:
            radius = max(0, min(int(2 * rounding * min(dx, dy)), int(min(dx, dy)) - 2))
            self.draw.rounded_rectangle(corners, radius, fill, outline, self.pixels(stroke))

    def line(self, points, width, colour):
        self.draw.line([self.point(at) for at in points], colour, self.pixels(width), "curve")

    def text(self, at, words, size, colour, *, bold=False):
        stroke = round(size * self.pitch / 30) if bold else 0
        font = ImageFont.load_default(max(4, self.pixels(size)))
        self.draw.text(self.point(at), words, colour, font, "mm", stroke_width=stroke)


def moved(at, down, right):
    return at[0] + down, at[1] + right
