package render

import (
	"bytes"
	"image"
	"image/png"
	"strconv"
	"strings"
	"sync"

	"hanoi/solver"
)

// A Renderer draws pictures. The zero value is ready, and safe for concurrent use.
type Renderer struct {
	fonts   fonts
	buffers encoderBuffers
}

// encoderBuffers spares each picture a megabyte of compressor.
type encoderBuffers struct{ pool sync.Pool }

func (b *encoderBuffers) Put(buffer *png.EncoderBuffer) { b.pool.Put(buffer) }

func (b *encoderBuffers) Get() *png.EncoderBuffer {
	buffer, _ := b.pool.Get().(*png.EncoderBuffer)
	return buffer
}

func (r *Renderer) encode(c *canvas) ([]byte, error) {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: &r.buffers}
	err := encoder.Encode(&file, c.Paletted)
	return file.Bytes(), err
}

// PNG draws a board.
func (r *Renderer) PNG(b Board) ([]byte, error) {
	s := stillScene(b)
	c := r.newCanvas(pictureWidth, s.height)
	if b.Position.Disks() > 32 {
		// With so many edges, every shade adds kilobytes.
		c.grain = 2
	}
	s.drawStage(c)
	s.drawCaption(c, b.Caption)
	s.drawDisks(c, b.Position, 0)
	if b.Last.Disk != 0 {
		s.drawLastMove(c)
	}
	return r.encode(c)
}

// A phone shows a picture about 320 points wide, so 640 pixels are sharp.
const (
	pictureWidth = 640
	margin       = 16
	captionY     = 30
	pegTop       = 104
)

// A scene is a board's measurements.
type scene struct {
	Board
	column, thickness, floor, height int
}

// stillScene keeps a game's picture one size, but leaves the empty height out of
// a larger board, which a phone would otherwise shrink.
func stillScene(b Board) scene {
	levels := min(b.Position.Disks(), 12)
	for peg := range solver.Peg(b.Position.Pegs()) {
		levels = max(levels, len(b.Position.Stack(peg)))
	}
	return newScene(b, levels)
}

func newScene(b Board, levels int) scene {
	s := scene{Board: b, column: (pictureWidth - 2*margin) / b.Position.Pegs()}
	s.thickness = max(15, min(32, 320/levels), min(18, 640/levels))
	s.floor = pegTop + max(levels, 3)*s.thickness + 14
	s.height = s.floor + 84
	return s
}

func (s scene) pegX(peg solver.Peg) int { return margin + int(peg)*s.column + s.column/2 }

// diskCentre returns the middle of a disk that has level others beneath it.
func (s scene) diskCentre(peg solver.Peg, level int) image.Point {
	return image.Pt(s.pegX(peg), s.floor-level*s.thickness-s.thickness/2)
}

func (s scene) diskBox(disk int, centre image.Point) image.Rectangle {
	narrowest, widest := min(54, s.column*2/5), s.column-8
	half := (narrowest + (widest-narrowest)*(disk-1)/max(s.Position.Disks()-1, 2)) / 2
	gap := 1 + s.thickness/24
	top := centre.Y + s.thickness/2 - s.thickness
	return image.Rect(centre.X-half, top, centre.X+half, top+s.thickness-gap)
}

func (s scene) drawCaption(c *canvas, caption string) {
	c.label(caption, c.fonts.fit(caption, 26, pictureWidth-2*margin), image.Pt(pictureWidth/2, captionY), white)
}

// drawStage draws what no move changes.
func (s scene) drawStage(c *canvas) {
	c.roundedBox(image.Rect(margin, s.floor, pictureWidth-margin, s.floor+10), 5, wood)
	_, toTower := s.Goal.TowerPeg()
	for peg := range solver.Peg(s.Position.Pegs()) {
		x, pegInk, nameInk := s.pegX(peg), wood, white
		if wanted := s.Goal.Stack(peg); len(wanted) > 0 {
			note := "goal"
			if toTower {
				pegInk, nameInk = gold, gold
			} else if words := stackWords(wanted); len(words) <= s.column/30 {
				note += " " + strings.Join(words, " ")
			} else {
				note += " " + strings.Join(words[:s.column/30-1], " ") + "…"
			}
			c.label(note, c.fonts.fit(note, 20, s.column-6), image.Pt(x, s.floor+62), gold)
		}
		c.roundedBox(image.Rect(x-4, pegTop, x+4, s.floor), 4, pegInk)
		c.roundedBox(image.Rect(x-4, s.floor-8, x+4, s.floor), 0, pegInk)
		name := s.name(peg)
		size := c.fonts.fit(name, 28, s.column-6)
		if width, shown := c.fonts.measure(name, size); !shown || width > s.column {
			name, size = peg.String(), 28
		}
		c.label(name, size, image.Pt(x, s.floor+34), nameInk)
	}
}

// drawDisks draws every disk but the one that is in the air, if any.
func (s scene) drawDisks(c *canvas, position solver.Position, inAir int) {
	for peg := range solver.Peg(position.Pegs()) {
		for level, disk := range position.Stack(peg) {
			if disk != inAir {
				s.drawDisk(c, disk, s.diskCentre(peg, level))
			}
		}
	}
}

func (s scene) drawDisk(c *canvas, disk int, centre image.Point) {
	body, label := diskInk(disk)
	box := s.diskBox(disk, centre)
	c.roundedBox(box, s.thickness*2/5, body)
	c.label(strconv.Itoa(disk), min(24, box.Dy()), image.Pt(centre.X, (box.Min.Y+box.Max.Y)/2), label)
}

// drawLastMove rings the disk that moved and arches an arrow over its way.
func (s scene) drawLastMove(c *canvas) {
	centre := s.diskCentre(s.Last.To, len(s.Position.Stack(s.Last.To))-1)
	c.roundedBox(s.diskBox(s.Last.Disk, centre).Inset(-3), s.thickness*2/5+3, white)
	c.roundedBox(s.diskBox(s.Last.Disk, centre).Inset(-1), s.thickness*2/5+1, paper)
	s.drawDisk(c, s.Last.Disk, centre)

	const steps, foot, rise, head = 24, pegTop - 20.0, 34.0, 13.0
	from, to := float64(s.pegX(s.Last.From)), float64(s.pegX(s.Last.To))
	arch := []point{{from, foot + head - 2}}
	for i := range steps + 1 {
		// A cubic curve that leaves and lands upright.
		t := float64(i) / steps
		arch = append(arch, point{from + (to-from)*t*t*(3-2*t), foot - rise*3*t*(1-t)})
	}
	c.fill(append(stroke(arch, 4), []point{{to - 10, foot}, {to + 10, foot}, {to, foot + head + 2}}), white)
}
