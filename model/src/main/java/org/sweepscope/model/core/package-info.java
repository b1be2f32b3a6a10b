/** Values and small services that every other package shares. */
@NullMarked
package org.sweepscope.model.core;

import org.jspecify.annotations.NullMarked;
