/** The Explore screen: filters, chart, point table and inspector. */
@NullMarked
package org.sweepscope.views.explore;

import org.jspecify.annotations.NullMarked;
