/** The confirmation before a sweep is sent, and the list of those that were. */
@NullMarked
package org.sweepscope.views.submit;

import org.jspecify.annotations.NullMarked;
