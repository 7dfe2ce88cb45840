package render

import (
	"image"
	"slices"
	"strconv"
)

// Chart draws a game's distance to the goal after each move, from move 0, beside
// the line of perfect play. A dot marks each move that got no closer.
func (r *Renderer) Chart(distances []int) ([]byte, error) {
	const height, left, right, top, bottom = 340, 84, pictureWidth - 36, 84, 276
	c := r.newCanvas(pictureWidth, height)
	par, moves := distances[0], len(distances)-1
	across, up := max(moves, par, 1), max(slices.Max(distances), 1)
	at := func(move, distance int) point {
		return point{left + float64(move*(right-left))/float64(across), bottom - float64(distance*(bottom-top))/float64(up)}
	}
	c.label("Moves from the goal", 24, image.Pt(150, captionY), white)
	for _, tick := range ticks(up) {
		y := int(at(0, tick).y)
		c.roundedBox(image.Rect(left, y, right, y+1), 0, wood)
		c.label(strconv.Itoa(tick), 18, image.Pt(left/2+4, y), faint)
	}
	for _, tick := range ticks(across) {
		c.label(strconv.Itoa(tick), 18, image.Pt(int(at(tick, 0).x), bottom+20), faint)
	}
	c.label("moves made", 18, image.Pt((left+right)/2, bottom+46), faint)

	const yours, costly = firstDisk + 2, firstDisk + 4
	dashes := func(from, to point, count int) (polygons [][]point) {
		along := func(part float64) point {
			return point{from.x + (to.x-from.x)*part/float64(count), from.y + (to.y-from.y)*part/float64(count)}
		}
		for i := range count {
			polygons = append(polygons, stroke([]point{along(float64(i)), along(float64(i) + 0.5)}, 3)...)
		}
		return polygons
	}
	dot := func(p point) {
		c.roundedBox(image.Rect(int(p.x)-6, int(p.y)-6, int(p.x)+6, int(p.y)+6), 6, costly)
	}
	// More points than pixels would add nothing.
	var line []point
	for move := 0; move < moves; move += 1 + moves/(right-left) {
		line = append(line, at(move, distances[move]))
	}
	if line = append(line, at(moves, distances[moves])); moves > 0 {
		c.fill(stroke(line, 5), yours)
	}
	c.fill(dashes(at(0, par), at(par, 0), 16), white)
	for move, lastX := 1, 0.0; move <= moves; move++ {
		if p := at(move, distances[move]); distances[move] >= distances[move-1] && p.x-lastX >= 3 {
			dot(p)
			lastX = p.x
		}
	}

	c.fill(stroke([]point{{296, captionY}, {320, captionY}}, 5), yours)
	c.label("you", 18, image.Pt(346, captionY), faint)
	c.fill(dashes(point{382, captionY}, point{418, captionY}, 3), white)
	c.label("perfect", 18, image.Pt(454, captionY), faint)
	dot(point{512, captionY})
	c.label("mistake", 18, image.Pt(562, captionY), faint)
	return r.encode(c)
}

// ticks returns at most six round numbers from 0 up to most.
func ticks(most int) []int {
	step := 1
	for i := 0; most/step > 5; i++ {
		step = step * []int{4, 5, 4}[i%3] / 2
	}
	var values []int
	for value := 0; value <= most; value += step {
		values = append(values, value)
	}
	return values
}
