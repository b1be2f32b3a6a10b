/** Joins the open workspace with the open results, for the screens that show both. */
@NullMarked
package org.sweepscope.views.link;

import org.jspecify.annotations.NullMarked;
