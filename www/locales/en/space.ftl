## Moving the dividing line, and turning the dividing plane

move-line-left = Turn the line anticlockwise
move-line-right = Turn the line clockwise
move-line-up = Shift the line up
move-line-down = Shift the line down
space-view = View
space-whole = 3D
space-slice = Slice
space-turn = Turn the picture
space-turn-left = Turn left
space-turn-right = Turn right
space-turn-up = Tilt up
space-turn-down = Tilt down
space-edge-on = Edge on
space-plane = dividing plane
space-hint = Drag or use the arrow keys to turn it
space-no-plane = : none, since $w_1 = w_2 = w_3 = 0$ gives the same output everywhere
space-outside = : it lies outside the picture
space-stretched = The axes have different scales, so angles are not true.
space-describe = The space of three inputs, with { $count } samples and the dividing plane, seen from { $turn }° around and { $tilt }° above. The table tells each sample’s side.
