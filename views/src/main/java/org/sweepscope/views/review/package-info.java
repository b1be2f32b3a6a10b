/** The Review screen: findings with both their sources, and what could not be judged. */
@NullMarked
package org.sweepscope.views.review;

import org.jspecify.annotations.NullMarked;
