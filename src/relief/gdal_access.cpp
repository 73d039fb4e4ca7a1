#include "lukao/relief/gdal_access.h"

#include <gdal_frmts.h>
#include <ogr_srs_api.h>

#include <mutex>
#include <new>

namespace lukao {
namespace {

CPLStringList list_of(std::initializer_list<const char*> words) {
    CPLStringList list;
    for (const char* word : words) {
        list.AddString(word);
    }
    return list;
}

void configure_gdal() {
    // Its messages name virtual paths and library functions; ours name the user's file and a remedy.
    CPLSetErrorHandler(CPLQuietErrorHandler);
    CPLSetConfigOption("GDAL_PAM_ENABLED", "NO");
    CPLSetConfigOption("CPL_VSIL_CURL_ALLOWED_FILENAME", "none");
    CPLSetConfigOption("CPL_VSIL_GZIP_WRITE_PROPERTIES", "NO");
    CPLSetConfigOption("GDAL_ERROR_ON_LIBJPEG_WARNING", "YES");
    CPLSetConfigOption("GTIFF_REPORT_COMPD_CS", "YES");
    // Otherwise the whole file is searched for a decimal point.
    CPLSetConfigOption("AAIGRID_DATATYPE", "Float64");
    OSRSetPROJEnableNetwork(FALSE);
    constexpr GIntBig cache_bytes = 96 << 20;
    GDALSetCacheMax64(cache_bytes);

    GDALRegister_GTiff();
    GDALRegister_SRTMHGT();
    GDALRegister_AAIGrid();
    GDALRegister_HF2();
    GDALRegister_PNG();
    GDALRegister_JPEG();
    GDALRegister_MEM();
}

}  // namespace

void start_gdal() {
    static std::once_flag started;
    std::call_once(started, configure_gdal);
}

Dataset open_dataset(const std::string& gdal_path, std::initializer_list<const char*> drivers,
                     std::vector<std::string> siblings) {
    start_gdal();
    // Given an empty list, GDAL would look for itself.
    siblings.emplace_back(CPLGetFilename(gdal_path.c_str()));
    CPLStringList names;
    for (const std::string& name : siblings) {
        names.AddString(name.c_str());
    }
    return Dataset(GDALDataset::Open(gdal_path.c_str(), GDAL_OF_RASTER | GDAL_OF_READONLY,
                                     list_of(drivers).List(), nullptr, names.List()));
}

Result<std::string> gdal_path_of(const std::filesystem::path& file) {
    start_gdal();
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(file, error);
    if (error) {
        return bad_input("{}: {}", file.string(), error.message());
    }
    if (!std::filesystem::is_regular_file(status)) {
        return bad_input("{}: this is {}not a file", file.string(),
                         std::filesystem::is_directory(status) ? "a folder, " : "");
    }
    return "/." + std::filesystem::absolute(file).string();
}

OGRSpatialReference crs_from(const std::string& definition) {
    start_gdal();
    OGRSpatialReference crs;
    crs.importFromProj4(definition.c_str());
    crs.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
    return crs;
}

OGRSpatialReference wgs84() {
    start_gdal();
    OGRSpatialReference crs;
    crs.SetWellKnownGeogCS("WGS84");
    crs.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
    return crs;
}

Dataset dataset_in_memory(int columns, int rows, int bands, GDALDataType type) {
    start_gdal();
    Dataset dataset(
        GetGDALDriverManager()->GetDriverByName("MEM")->Create("", columns, rows, bands, type, nullptr));
    if (!dataset) {
        throw std::bad_alloc();
    }
    return dataset;
}

Result<std::string> encode_dataset(GDALDataset& dataset, const char* driver, std::string_view extension,
                                   std::initializer_list<const char*> options) {
    const std::string path = fmt::format("/vsimem/encoded{}", extension);
    const bool written =
        Dataset(GetGDALDriverManager()->GetDriverByName(driver)->CreateCopy(
            path.c_str(), &dataset, FALSE, list_of(options).List(), nullptr, nullptr)) != nullptr;
    vsi_l_offset size = 0;
    const std::unique_ptr<GByte, decltype(&VSIFree)> bytes(VSIGetMemFileBuffer(path.c_str(), &size, TRUE),
                                                           VSIFree);
    if (!written || !bytes) {
        return failure("cannot make a {} file: {}", extension, CPLGetLastErrorMsg());
    }
    return std::string(bytes.get(), bytes.get() + size);
}

}  // namespace lukao
