/** The Sweep screen: an entry's rows as forms, with the draft's findings and diff. */
@NullMarked
package org.sweepscope.views.sweep;

import org.jspecify.annotations.NullMarked;
