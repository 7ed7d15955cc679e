package shop;

import dev.mochiquery.MochiQuery;

public interface Stock {
    @MochiQuery("from i in items where i.sku == sku select sum(i.units)")
    Object units(ItemTable items, String sku);
}
