/** The Text tab of the Sweep screen: masters and recipes as text in the draft. */
@Internal
@NullMarked
package org.sweepscope.views.editor;

import org.jspecify.annotations.NullMarked;
import org.sweepscope.model.core.Internal;
