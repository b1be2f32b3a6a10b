/** What a text editor needs of a workspace: its files as plain lines, their variants, and names to complete. */
@Internal
@NullMarked
package org.sweepscope.model.edit.text;

import org.jspecify.annotations.NullMarked;
import org.sweepscope.model.core.Internal;
