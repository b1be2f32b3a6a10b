/** Joins measured points to master rows and their findings, and advises on a sweep from its front. */
@NullMarked
package org.sweepscope.model.link;

import org.jspecify.annotations.NullMarked;
