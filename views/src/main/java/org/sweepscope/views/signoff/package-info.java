/** The Sign-off tab of Review. */
@Internal
@NullMarked
package org.sweepscope.views.signoff;

import org.jspecify.annotations.NullMarked;
import org.sweepscope.model.core.Internal;
