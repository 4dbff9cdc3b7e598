// Generated from shop.yaml. Change the spec, not this file.
package com.example.shop;

import dev.webmcp4j.runtime.Outcome;
import dev.webmcp4j.runtime.ToolContext;
import org.jspecify.annotations.NullMarked;

/**
 * A method for each tool that runs in the page. Its input is valid, and it may block.
 */
@NullMarked
public interface ShopPageHandlers {
    /**
     * Adds one product to the visitor's cart.
     */
    Outcome<Cart, AddItemError> addItem(AddItemInput input, ToolContext context) throws Exception;
}
