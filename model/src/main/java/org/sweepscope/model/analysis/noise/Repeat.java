package org.sweepscope.model.analysis.noise;

import org.sweepscope.model.results.Point;

/**
 * A measurement and the next one of the same deployment, recipe, concurrency and image.
 *
 * @param percent by how much the two differ, against their mean
 * @param certain false where the image is unknown, and so may have changed between the two
 */
record Repeat(Point first, Point again, double percent, boolean certain) {}
